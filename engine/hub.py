"""Pretrained models, from Hugging Face."""

from pathlib import Path

from engine import folders


def downloaded(model: str, name: str) -> Path:
    """One of a model's files, which is fetched the first time and never asked about again."""
    folder = folders.cache() / model
    if not (folder / name).exists():
        from huggingface_hub import constants, hf_hub_download

        constants.HF_HUB_DISABLE_TELEMETRY = True
        hf_hub_download(model, name, local_dir=folder)
    return folder / name
