"""What a user can ask or do in either edition, each as one function whose result has JSON.

Nothing here prints. What only one edition has, such as a kiss, is with that edition's rules.
"""
