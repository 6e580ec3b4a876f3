"""The rules of Battles. They know no view and no bot."""
