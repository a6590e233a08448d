"""An untrained bundle around a pretrained encoder, from the Hugging Face hub or a folder."""

from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from extractor.errors import ModelError
from extractor.tagger.bundle import Bundle
from extractor.tagger.network import Network, Sizes


def fresh_bundle(name: str) -> Bundle:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        # Attention dropout would rule out the fused attention kernel.
        encoder = AutoModel.from_pretrained(
            name, add_pooling_layer=False, attention_probs_dropout_prob=0.0, use_safetensors=True
        )
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError, TypeError) as error:
        raise ModelError(f"Could not load {name} as a BERT or RoBERTa encoder: {error}") from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return Bundle(Network(encoder.float(), Sizes()), tokenizer)
