"""Changes the model a little, and sees whether a test notices. Workers import this file."""
