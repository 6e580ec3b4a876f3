"""The actions of the published glossary of Heroes."""
