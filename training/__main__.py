"""Make up boxes, train the network on them, and write its weights."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn.functional import ctc_loss

from training.boxes import HEIGHT, SIGNS, WIDTH, Writer
from training.network import as_json, new_network
from training.sources import font_digits, mnist_digits

MODEL = Path(__file__).parents[1] / "templates/web/photo/model.json"
SEED = 1
BATCH = 64
STEPS = 30_000
FRESH = 16
"""New boxes in each batch. The rest are seen again, as a new one is slow to make."""


def main() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    rng = np.random.default_rng(SEED)
    writer = Writer(rng, mnist_digits(), font_digits())
    network = new_network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, STEPS, pct_start=0.1)
    pictures, texts, losses = np.zeros((STEPS * FRESH, 1, HEIGHT, WIDTH), np.uint8), [], []
    for step in range(1, STEPS + 1):
        for _ in range(FRESH):
            pictures[len(texts), 0], text = writer.box()
            texts.append(text)
        seen = rng.integers(max(len(texts) - 100_000, 0), len(texts), BATCH - FRESH)
        batch = [*seen, *range(len(texts) - FRESH, len(texts))]
        loss = _loss(network, pictures[batch], [texts[index] for index in batch])
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 1000 == 0:
            print(f"Step {step:,} of {STEPS:,}: loss {np.mean(losses[-1000:]):.3f}", flush=True)
    MODEL.write_text(as_json(network), encoding="utf-8")


def _loss(network: torch.nn.Module, pictures: np.ndarray, texts: list[str]) -> torch.Tensor:
    ink = (torch.from_numpy(pictures) / 255).contiguous(memory_format=torch.channels_last)
    with torch.autocast("cpu", torch.bfloat16):
        seen = network(ink)
    chances = seen.float()[:, :, 0].permute(2, 0, 1).log_softmax(2)
    signs = torch.tensor([SIGNS.index(sign) + 1 for text in texts for sign in text])
    slices, lengths = [len(chances)] * len(texts), [len(text) for text in texts]
    return ctc_loss(chances, signs, slices, lengths, reduction="sum") / len(texts)


if __name__ == "__main__":
    main()
