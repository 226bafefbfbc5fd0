"""Why a move is advised or not, in sentences that are each computed from the seat's view."""
