"""What figures and nasties do on the table."""
