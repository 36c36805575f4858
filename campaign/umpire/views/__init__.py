"""Everything that can be shown, as typed values. Nothing here changes a campaign."""
