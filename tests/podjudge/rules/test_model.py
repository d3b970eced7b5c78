import shutil
import zipfile
from contextlib import closing

import numpy as np
import pytest
from typer.testing import CliRunner

from cli.app import app
from harness.rule_questions.passage_scoring import question_sets, score, service_engine
from podjudge.cards.library import CardLibrary
from podjudge.errors import Refusal
from podjudge.rules.downloads import MODEL
from podjudge.rules.ranking.vectors import embedded, remembered
from podjudge.rules.service import RulesService
from podjudge.runtime.settings import Settings
from podjudge.sync.update import update
from tests.podjudge.rules.kit import FORMATS, ids, install_model
from tests.support.refusals import raises_refusal

EmbeddingModel = pytest.importorskip("podjudge.rules.ranking.model").EmbeddingModel

# No rulebook or phrasing has this word.
BY_MEANING = "venom"
HUB = "/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9"


async def test_words_answer_until_the_model_is_downloaded(ask, site, model_cache, data_dir):
    install_model(data_dir, model_cache)
    MODEL.path(Settings()).unlink()
    with zipfile.ZipFile(model_cache / MODEL.filename) as archive:
        site.replies[f"{HUB}/onnx/model_quantized.onnx"] = archive.read("model_quantized.onnx")
        site.replies[f"{HUB}/tokenizer.json"] = archive.read("tokenizer.json")
    assert ids(await ask("proxies", "sparks"))[0] == "sparks.proxies"
    assert ids(await ask(BY_MEANING, "sparks")) == []

    await update(MODEL, Settings())

    assert ids(await ask(BY_MEANING, "sparks"))[0] == "sparks.poison"


async def test_a_folder_without_a_working_model_is_refused(tmp_path):
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(Refusal, match=r"not a folder that holds onnx/model_quantized\.onnx"):
        await update(MODEL, Settings(), tmp_path)

    (tmp_path / "model_quantized.onnx").write_text("<html>")
    with raises_refusal("model_does_not_work"):
        await update(MODEL, Settings(), tmp_path)
    assert not MODEL.path(Settings()).exists()


async def test_a_damaged_model_counts_as_absent_and_is_reported(ask, service, data_dir):
    damaged = []
    service.on_damage = damaged.append
    (data_dir / "cache").mkdir(parents=True)
    MODEL.path(Settings()).write_bytes(b"PK half a file")

    assert ids(await ask("bolas", "sparks"))[0] == "sparks.bolas"
    assert damaged == ["model"]


def test_only_new_texts_are_embedded_and_damaged_vectors_are_made_again(model_cache, tmp_path):
    model, file, seen = EmbeddingModel(model_cache / MODEL.filename), tmp_path / "vectors.npz", []
    embed = model.embed
    model.embed = lambda text: seen.append(text) or embed(text)

    first = embedded(["one", "two"], model, file)
    assert (embedded(["two", "three"], model, file)[0] == first[1]).all()
    file.write_bytes(file.read_bytes()[:-100])
    embedded(["two"], model, file)
    embedded(["two"], model, file)

    assert seen == ["one", "two", "three", "two"]


def test_a_sync_from_a_folder_leaves_the_rulebooks_ready(model_cache, data_dir, tmp_path):
    install_model(data_dir, model_cache)
    shutil.unpack_archive(MODEL.path(Settings()), tmp_path / "model")
    for name in (MODEL.filename, "commander.vectors.npz", "commander.weights.npz"):
        (data_dir / "cache" / name).unlink()

    result = CliRunner().invoke(app, ["sync", "model", "--from", str(tmp_path / "model")])

    assert result.stdout == "Updated the search model: Xenova/all-MiniLM-L6-v2, 24 MB.\n"
    assert len(list((data_dir / "cache").glob("*.npz"))) == len(list(model_cache.glob("*.npz")))


def test_weights_are_learned_again_only_when_their_inputs_change(tmp_path):
    def weights(value, inputs):
        return remembered(lambda: np.array([value]), [np.array(inputs).tobytes()], tmp_path / "weights.npz")[
            0
        ]

    assert [weights(1, [7]), weights(2, [7]), weights(3, [8])] == [1, 1, 3]


async def test_accuracy_on_the_tuning_questions_stays_up(model_cache, with_full_cards, data_dir):
    install_model(data_dir, model_cache)
    with (
        closing(CardLibrary(Settings())) as cards,
        closing(RulesService(Settings(), FORMATS, cards)) as service,
    ):
        got = await score(service_engine(service), dict(question_sets(FORMATS))["tuning"], FORMATS)

    assert (got.first > 0.9, got.first_three > 0.95, got.declined > 0.8) == (True, True, True), got.misses
