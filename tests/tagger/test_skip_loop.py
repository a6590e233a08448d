import pytest
import torch

from extractor.tagger.skip_lstm import SkipLSTM


def by_the_equations(lstm, words, way):
    """One direction over one row, as the paper writes it, for autograd to differentiate."""
    hidden = cell = words.new_zeros(lstm.hidden_size)
    urge, steps = words.new_ones(1), []
    for word in words:
        i, f, g, o = (word @ lstm.input_weight[way] + hidden @ lstm.hidden_weight[way] + lstm.bias[way, 0]).chunk(4)
        u = urge + (urge.round() - urge).detach() if lstm.skipping else torch.ones_like(urge)
        new_cell = f.sigmoid() * cell + i.sigmoid() * g.tanh()
        hidden, cell = u * o.sigmoid() * new_cell.tanh() + (1 - u) * hidden, u * new_cell + (1 - u) * cell
        increment = (hidden @ lstm.gate_weight[way] + lstm.gate_bias[way, 0]).sigmoid()
        urge = u * increment + (1 - u) * (urge + increment).clamp(max=1)
        steps.append(torch.cat([hidden, u]))
    return torch.stack(steps)


@pytest.mark.parametrize("skipping", [True, False])
@pytest.mark.parametrize("lengths", [[9, 5, 1, 9], [1]])
def test_states_and_gradients_are_those_of_the_papers_equations(skipping, lengths):
    torch.manual_seed(0)
    lstm = SkipLSTM(5, 6, skipping).double()
    with torch.no_grad():
        lstm.gate_weight.normal_(std=4)
        lstm.gate_bias.zero_()
    inputs = torch.randn(len(lengths), max(lengths), 5, dtype=torch.double, requires_grad=True)
    states, updates = lstm(inputs, torch.tensor(lengths))
    ours = torch.cat([states[..., :6], updates[..., :1], states[..., 6:], updates[..., 1:]], dim=2)
    ours = torch.cat([ours[row, :length] for row, length in enumerate(lengths)])
    rows = [inputs[row, :length] for row, length in enumerate(lengths)]
    theirs = torch.cat(
        [torch.cat([by_the_equations(lstm, row, 0), by_the_equations(lstm, row.flip(0), 1).flip(0)], 1) for row in rows]
    )
    torch.testing.assert_close(ours, theirs)
    assert (updates == 0).any() == (skipping and max(lengths) > 1)

    direction, leaves = torch.randn_like(ours), [inputs, *lstm.parameters()]
    gradients = [torch.autograd.grad(out, leaves, direction, materialize_grads=True) for out in (ours, theirs)]
    torch.testing.assert_close(*gradients)
