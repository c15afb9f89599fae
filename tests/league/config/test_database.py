import os
import subprocess
import sys

import pytest


@pytest.mark.slow
def test_a_new_database_is_private_even_in_a_folder_that_is_not(tmp_path):
    tmp_path.chmod(0o755)
    environment = os.environ | {"COMMISH_HOME": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    command = [sys.executable, "manage.py", "create", "slapshot"]

    subprocess.run(command, env=environment, umask=0o022, capture_output=True, check=True)

    assert (tmp_path / "commish.sqlite3").stat().st_mode & 0o777 == 0o600
