"""What could still change a winner or hide a slip, once the cards are lifted out."""
