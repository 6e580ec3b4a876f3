"""The rules of Heroes. They know no view and no bot."""
