import pytest


@pytest.fixture
def bring(newcomer):
    def run(content, name="t.csv", options=""):
        return newcomer.type(
            f'chart import "{newcomer.write(name, content)}" --name mine {options}'
        )

    return run
