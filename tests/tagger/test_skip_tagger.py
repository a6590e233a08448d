import pytest
import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from extractor.tagger.dropout import ByteDropout
from extractor.tagger.scheme import Scheme, WordSpan
from extractor.tagger.skip_lstm import SkipLSTM
from extractor.tagger.skip_tagger import SkipTagger

LENGTHS = torch.tensor([7, 4, 1])
REAL = torch.arange(7) < LENGTHS[:, None]


@pytest.fixture
def inputs():
    torch.manual_seed(0)
    return torch.randn(3, 7, 5)


def fix_increment(lstm, increment):
    with torch.no_grad():
        lstm.gate_weight.zero_()
        lstm.gate_bias.fill_(torch.tensor(increment).logit())


@pytest.mark.parametrize("skipping", [True, False])
def test_with_open_gates_it_is_torchs_lstm(inputs, skipping):
    ours, theirs = SkipLSTM(5, 6, skipping), torch.nn.LSTM(5, 6, bidirectional=True, batch_first=True)
    fix_increment(ours, 0.99 if skipping else 0.01)
    with torch.no_grad():
        for direction, suffix in enumerate(["l0", "l0_reverse"]):
            getattr(theirs, f"weight_ih_{suffix}").copy_(ours.input_weight[direction].T)
            getattr(theirs, f"weight_hh_{suffix}").copy_(ours.hidden_weight[direction].T)
            getattr(theirs, f"bias_ih_{suffix}").copy_(ours.bias[direction, 0])
            getattr(theirs, f"bias_hh_{suffix}").zero_()
    expected, _ = pad_packed_sequence(theirs(pack_padded_sequence(inputs, LENGTHS, batch_first=True))[0], True)
    states, updates = ours(inputs, LENGTHS)
    torch.testing.assert_close(states[REAL], expected[REAL])
    assert updates[REAL].all()


def test_a_skipped_step_copies_its_state(inputs):
    lstm = SkipLSTM(5, 6)
    fix_increment(lstm, 0.2)  # the urge to read runs 1, 0.2, 0.4, 0.6
    states, updates = lstm(inputs, LENGTHS)
    assert updates[0, :, 0].tolist() == [1, 0, 0, 1, 0, 0, 1]
    assert updates[1, :4, 1].tolist() == [1, 0, 0, 1]
    forwards, backwards = states[0].chunk(2, dim=1)
    assert torch.equal(forwards[0], forwards[2]) and not torch.equal(forwards[2], forwards[3])
    assert torch.equal(backwards[6], backwards[4]) and not torch.equal(backwards[4], backwards[3])


def test_a_word_is_skipped_if_either_direction_skips_it(inputs):
    tagger = SkipTagger(5, 6, Scheme(2), dropout=0)
    fix_increment(tagger.lstm, 0.3)  # each direction reads every other word
    assert tagger(inputs, LENGTHS).kept == [[0, 2, 4, 6], [0], [0]]


def test_the_skip_loss_counts_skips_inside_spans_and_reaches_the_gate(inputs):
    tagger = SkipTagger(5, 6, Scheme(2), dropout=0)
    fix_increment(tagger.lstm, 0.3)
    read, spans = tagger(inputs, LENGTHS), [[WordSpan(0, 1, 4)], [], []]
    skip_loss = tagger.loss(read, spans, skip_weight=0.5) - tagger.loss(read, spans, skip_weight=0)
    assert skip_loss.tolist() == pytest.approx([0.5 * 4, 0, 0])  # words 1 and 3, in both directions
    skip_loss.sum().backward()
    assert tagger.lstm.gate_bias.grad.abs().min() > 0  # the gradient passes straight through the rounding


@pytest.mark.parametrize("seed", range(10))
def test_one_span_for_each_label_and_none_over_a_barred_word(seed):
    torch.manual_seed(seed)
    tagger = SkipTagger(5, 6, Scheme(3, once=True), dropout=0)
    with torch.no_grad():
        tagger.lstm.gate_weight.normal_(std=8)
        tagger.emit.bias[0] = -5  # eager to tag everything
    barred = torch.arange(12).expand(8, 12) == 5
    read = tagger(torch.randn(8, 12, 5), torch.full((8,), 12), barred)
    assert any(tagger.spans(read))
    for spans in tagger.spans(read):
        assert len({span.label for span in spans}) == len(spans)
        assert not any(span.start <= 5 < span.end for span in spans)


def test_byte_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    ones, dropout = torch.ones(333, 301), ByteDropout(0.25)
    dropped = dropout(ones)
    assert (dropped == 0).float().mean() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.02)
    assert torch.equal(dropout.eval()(ones), ones)
