"""What a campaign remembers (house): its people, district and foe, and what was done."""
