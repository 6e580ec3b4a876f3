"""The rules of Tragic. They know no view and no bot."""
