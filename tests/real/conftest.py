import pytest

from tests.support.cluster import DaskCluster


@pytest.fixture
def dask(tmp_path):
    with DaskCluster(tmp_path / "cluster") as cluster:
        yield cluster
