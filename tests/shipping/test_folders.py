"""Finding TTS's folder, in fake homes."""

import os

import pytest

from tabletop_lua.faults import UsageError
from tabletop_lua.shipping.folders import FOLDER_VARIABLE, Computer, find_tts_dir, tts_dir_or_found

TTS = "Tabletop Simulator"
MY_GAMES = f"My Games/{TTS}"
PROTON = "steamapps/compatdata/286160/pfx/drive_c/users/steamuser"


@pytest.fixture
def home(tmp_path):
    return made(tmp_path.resolve() / "home")


def made(folder):
    folder.mkdir(parents=True)
    return folder


@pytest.mark.parametrize(
    ("system", "place"),
    [
        ("win32", f"Documents/{MY_GAMES}"),
        ("win32", f"OneDrive/Documents/{MY_GAMES}"),
        ("win32", f"OneDrive - Firma/Dokumente/{MY_GAMES}"),
        ("darwin", f"Library/{TTS}"),
        ("linux", f".local/share/{TTS}"),
        ("linux", f".var/app/com.valvesoftware.Steam/.local/share/{TTS}"),
        ("linux", f"snap/steam/common/.local/share/{TTS}"),
        ("linux", f".local/share/Steam/{PROTON}/Documents/{MY_GAMES}"),
        ("linux", f".steam/steam/{PROTON}/My Documents/{MY_GAMES}"),
        ("linux", f".var/app/com.valvesoftware.Steam/.local/share/Steam/{PROTON}/Documents/{MY_GAMES}"),
    ],
)
def test_each_system_has_its_places(home, system, place):
    folder = made(home / place)
    assert find_tts_dir(Computer(system, home)) == folder
    for other in {"win32", "darwin", "linux"} - {system}:
        with pytest.raises(UsageError, match="--tts-dir"):
            find_tts_dir(Computer(other, home))


@pytest.mark.parametrize(
    ("system", "variable", "place"),
    [("win32", "OneDrive", f"文件/{MY_GAMES}"), ("linux", "XDG_DATA_HOME", TTS), ("darwin", FOLDER_VARIABLE, "")],
)
def test_a_variable_leads_outside_the_home(home, system, variable, place):
    folder = made(home.parent / "D" / place)
    assert find_tts_dir(Computer(system, home, {variable: str(home.parent / "D")})) == folder


def test_redirected_documents_come_before_the_usual_ones(home):
    made(home / "Documents" / MY_GAMES)
    folder = made(home.parent / "D" / MY_GAMES)
    assert find_tts_dir(Computer("win32", home, documents=home.parent / "D")) == folder


@pytest.mark.skipif(os.name == "nt", reason="Steam on Linux lists Linux paths")
@pytest.mark.parametrize("entry", ['"1"\n{{\n"path"\t\t"{}"\n"apps" {{ "286160" "42" }}\n}}', '"1"\t\t"{}"'])
def test_proton_is_found_in_another_steam_library(home, entry):
    library = home.parent / 'My "big" disk'
    folder = made(library / PROTON / "Documents" / MY_GAMES)
    listing = '"libraryfolders"\n{\n' + entry.format(str(library).replace('"', '\\"')) + "\n}\n"
    (made(home / ".steam/steam/steamapps") / "libraryfolders.vdf").write_text(listing, encoding="utf-8")
    assert find_tts_dir(Computer("linux", home)) == folder


def test_of_two_folders_the_one_that_tts_saved_in_last_wins(home):
    native, proton = home / ".local/share" / TTS, home / ".steam/steam" / PROTON / "Documents" / MY_GAMES
    for folder, name, time in ((native, "", 1000), (proton, "", 2000), (native, "tabletop-lua/toy", 3000)):
        save = made(folder / "Saves" / name) / "TS_AutoSave.json"
        save.touch()
        os.utime(save, (time, time))
    assert find_tts_dir(Computer("linux", home)) == proton


def test_a_given_folder_may_be_saves_itself_but_must_exist(tts):
    assert tts_dir_or_found(tts / "Saves") == tts_dir_or_found(tts) == tts
    with pytest.raises(UsageError, match="there is no folder"):
        tts_dir_or_found(tts / "typo")
