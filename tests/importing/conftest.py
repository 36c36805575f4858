import pytest

from campaign.importing.importer import import_chart


@pytest.fixture
def bring(newcomer):
    def run(content, name="t.csv", options=""):
        return newcomer.type(
            f'chart import "{newcomer.write(name, content)}" --name mine {options}'
        )

    return run


@pytest.fixture
def read(tmp_path):
    def run(name, content, **how):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_chart(tmp_path / name, "mine", **how)

    return run
