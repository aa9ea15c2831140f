"""The test-out: rounds at a table without aids, marked part by part."""
