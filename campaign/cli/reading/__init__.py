"""From typed lines to words, and back."""
