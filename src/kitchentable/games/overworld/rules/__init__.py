"""The rules of Overworld. They know no view and no bot."""
