"""The campaigns in the home folder, and their backups."""

import msgspec
from msgspec import UNSET, Struct, UnsetType

from campaign.umpire.home import Home


class ListedCampaign(Struct, kw_only=True):
    name: str
    file: str
    current: bool
    problem: str | None
    # A file with a problem tells neither.
    games_played: int | UnsetType = UNSET
    in_game: bool | UnsetType = UNSET
    shares_name: bool


class CampaignList(Struct):
    campaigns: list[ListedCampaign]


def campaigns(home: Home) -> CampaignList:
    return CampaignList([_campaign(each) for each in home.campaigns.listing()])


def campaign_called(home: Home, text: str) -> ListedCampaign:
    return _campaign(home.campaigns.find(text))


def _campaign(found: object) -> ListedCampaign:
    return msgspec.convert(found, ListedCampaign, from_attributes=True)


class ListedBackup(Struct, kw_only=True):
    number: int
    campaign: str
    made: str
    reason: str
    file: str


class BackupList(Struct):
    backups: list[ListedBackup]


def backups(home: Home) -> BackupList:
    found = home.campaigns.backups()
    return BackupList(msgspec.convert(found, list[ListedBackup], from_attributes=True))
