"""The verbs that befall players: their hands, their resources and their prices."""
