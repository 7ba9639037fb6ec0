"""Records what a run of tests found, as JSON and JUnit XML, and reads it back."""
