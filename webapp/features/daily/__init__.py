"""The daily challenge: ten hands a day, the same for everyone."""
