"""What comes before a battle of Empire or Ultra: army files, battlefield files and options.

Only Python parses these files. The page keeps each as text, with the server's outline of its lines
(view/outline.py), so it can edit them offline. Users keep them in the browser and as exported
files, so every line that has ever parsed must still parse, and no unit may be renamed.
"""
