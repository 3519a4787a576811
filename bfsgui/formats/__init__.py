"""Text and pictures to problems, and back."""
