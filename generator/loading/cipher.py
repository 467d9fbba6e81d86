"""content/cipher.yaml. Without it, a handout has no title and no hints but the key."""

from generator.loading.placeholders import unknown_placeholders
from generator.loading.project import Project
from generator.loading.validation import validate
from generator.model.cipher import HINT_PLACEHOLDERS, CipherWords
from generator.problems import Problems


def load_cipher_words(project: Project) -> CipherWords:
    words = validate(CipherWords, project.yaml("cipher.yaml") or {})
    problems = Problems()
    for index, hint in enumerate(words.hints):
        problems.extend(unknown_placeholders(hint, HINT_PLACEHOLDERS, words.at("hints", index)))
    problems.raise_if_any()
    return words
