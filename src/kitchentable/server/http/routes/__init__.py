"""The routes, one module for each topic, with the bodies that only it uses."""
