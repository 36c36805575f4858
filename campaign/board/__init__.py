"""Z.O.M.B.I.E.: The Game!, the short board game. As pure as campaign.rules."""
