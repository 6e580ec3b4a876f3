"""The card language: its tree, its checks, and its wording in English and Russian.

It knows no verb. Those are in effects/verbs/, and reach it through a game's `Vocabulary`.
"""
