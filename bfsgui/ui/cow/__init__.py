"""The Catch That Cow tab."""
