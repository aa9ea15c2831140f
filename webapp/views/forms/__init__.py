"""Reading what people type. Each reader returns a clean value, or raises `BadInput` with the cause."""
