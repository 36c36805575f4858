"""What is asked of the home folder as a whole, with or without a campaign."""
