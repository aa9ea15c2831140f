"""Reading what people type into the forms that several features share."""
