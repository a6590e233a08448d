"""A linear-chain CRF that is normalised and decoded over the legal paths of a tag scheme only."""

import torch
from torch import Tensor, nn

from extractor.tagger.scheme import Scheme, is_open

IMPOSSIBLE = -1e4  # finite, so that gradients stay defined


class CRF(nn.Module):
    """Emissions are [batch, words, tags] and every row has at least one word."""

    state_tags: Tensor
    legal_moves: Tensor
    legal_ends: Tensor

    def __init__(self, scheme: Scheme) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(scheme.tags, scheme.tags))
        self.starts = nn.Parameter(torch.zeros(scheme.tags))
        self.ends = nn.Parameter(torch.zeros(scheme.tags))
        states = scheme.states
        successors = [set(scheme.successors(state)) for state in states]
        tables = {
            "state_tags": [state.tag for state in states],
            "legal_moves": [[state in allowed for state in states] for allowed in successors],
            "legal_ends": [not is_open(state.tag) for state in states],
        }
        for name, table in tables.items():
            self.register_buffer(name, torch.tensor(table), persistent=False)

    def path_score(self, emissions: Tensor, tags: Tensor, lengths: Tensor) -> Tensor:
        real = within(lengths, tags.size(1))
        emitted = emissions.gather(2, tags[..., None]).squeeze(2) * real
        moved = self.transitions[tags[:, :-1], tags[:, 1:]] * real[:, 1:]
        last = tags.gather(1, lengths[:, None] - 1).squeeze(1)
        return self.starts[tags[:, 0]] + emitted.sum(1) + moved.sum(1) + self.ends[last]

    def log_partition(self, emissions: Tensor, lengths: Tensor) -> Tensor:
        starts, moves, ends = self._state_scores()
        # Summing by matrix product is several times faster than logsumexp; doubles keep unlikely paths from vanishing.
        weights = moves.double().exp()
        first, *rest = emissions[..., self.state_tags].double().unbind(1)
        scores = [starts + first]
        for emitted in rest:
            peak = scores[-1].detach().amax(1, keepdim=True)
            scores.append((((scores[-1] - peak).exp() @ weights) + 1e-300).log() + peak + emitted)
        return (_at_last_word(scores, lengths) + ends).logsumexp(1).to(emissions.dtype)

    def log_likelihood(self, emissions: Tensor, tags: Tensor, lengths: Tensor) -> Tensor:
        return self.path_score(emissions, tags, lengths) - self.log_partition(emissions, lengths)

    def marginals(self, emissions: Tensor, lengths: Tensor) -> Tensor:
        """The probability of each tag at each word, which is the gradient of the log partition."""
        with torch.enable_grad():
            emissions = emissions.detach().requires_grad_()
            return torch.autograd.grad(self.log_partition(emissions, lengths).sum(), emissions)[0]

    @torch.no_grad()
    def decode(self, emissions: Tensor, lengths: Tensor) -> list[list[int]]:
        """The best legal path of each row."""
        starts, moves, ends = self._state_scores()
        first, *rest = emissions[..., self.state_tags].unbind(1)
        arrivals = moves.T.contiguous()
        scores, pointers = [starts + first], []
        for emitted in rest:
            best, previous = (scores[-1][:, None, :] + arrivals).max(2)
            scores.append(best + emitted)
            pointers.append(previous.cpu().numpy())
        final_states = (_at_last_word(scores, lengths) + ends).argmax(1).tolist()
        state_tags, paths = self.state_tags.tolist(), []
        for row, length in enumerate(lengths.tolist()):
            path = [final_states[row]]
            for step in reversed(pointers[: length - 1]):
                path.append(step[row, path[-1]])
            paths.append([state_tags[state] for state in reversed(path)])
        return paths

    def _state_scores(self) -> tuple[Tensor, Tensor, Tensor]:
        tags = self.state_tags
        return (
            self.starts[tags].masked_fill(~self.legal_moves[0], -torch.inf),  # state 0 is the scheme's start
            self.transitions[tags][:, tags].masked_fill(~self.legal_moves, -torch.inf),
            self.ends[tags].masked_fill(~self.legal_ends, -torch.inf),
        )


def within(lengths: Tensor, width: int) -> Tensor:
    """A [batch, width] mask that is false on padding."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


def _at_last_word(scores: list[Tensor], lengths: Tensor) -> Tensor:
    return torch.stack(scores)[lengths - 1, torch.arange(len(lengths))]
