"""From format 2 to format 3. A new field whose default suits an old campaign needs no line here.

Its journal holds patches in place of whole records. Those are made after the last migration.
"""

from campaign.store.migrations.walker import Migration

MIGRATION = Migration()
