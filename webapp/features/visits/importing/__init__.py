"""Adding visits from a spreadsheet: its bytes become a sheet, its columns get roles, and its rows become visits."""
