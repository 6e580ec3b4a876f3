"""The rules of Berserk. They know no view and no bot."""
