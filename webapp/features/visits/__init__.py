"""The log of visits to real casinos, judged against what their games should win."""
