import pytest
import torch
from transformers import AutoConfig, AutoModel

from extractor.tagger.frozen_encoder import FrozenEncoder

LENGTHS = torch.tensor([3, 30, 17, 1])
ATTENTION = (torch.arange(30) < LENGTHS[:, None]).long()


@pytest.fixture(params=["bert", "roberta"])
def encoder(request):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    encoder = AutoModel.from_config(AutoConfig.for_model(request.param, vocab_size=10, **sizes)).eval()
    for parameter in encoder.parameters():  # at their starting size, the layers would barely change their input
        parameter.requires_grad_(False).add_(0.15 * torch.randn_like(parameter))
    return encoder


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-5), (True, 0.1)])
def test_it_gives_what_the_trainable_encoder_gives(encoder, int8, tolerance):
    embedded = torch.randn(4, 30, 32)
    expected = encoder(inputs_embeds=embedded, attention_mask=ATTENTION).last_hidden_state * ATTENTION[..., None]
    torch.testing.assert_close(FrozenEncoder(encoder, int8)(embedded, ATTENTION), expected, atol=tolerance, rtol=0)


def test_in_int8_a_passage_does_not_depend_on_its_batch(encoder):
    frozen, embedded = FrozenEncoder(encoder, int8=True), torch.randn(4, 30, 32)
    together = frozen(embedded, ATTENTION)
    for row, length in enumerate(LENGTHS):
        alone = frozen(embedded[row : row + 1, :length], ATTENTION[row : row + 1, :length])
        torch.testing.assert_close(alone[0], together[row, :length], atol=1e-5, rtol=0)
