"""A few steps of one of TRL's trainers on a small model. It proves the formats, and no more.

    pip install trl
    synthweb export sft data/release/public sft.jsonl --limit 20
    synthweb export preferences data/release/public pairs.jsonl --limit 20
    python examples/train_trl.py sft sft.jsonl
    python examples/train_trl.py dpo pairs.jsonl
    python examples/train_trl.py grpo data/release/public

For real training take a model with a long context, and raise the steps and the budget.
"""

import argparse
from tempfile import TemporaryDirectory

import torch
import trl
from datasets import load_dataset
from transformers import AutoConfig, AutoTokenizer
from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling

import synthweb
from synthweb.adapters.trl import completion_length, grpo_arguments

ENDS = ("chosen", "rejected")


def whole_rows(source, model, tokenizer):
    """The rows that fit the model's context. TRL would cut each at 1,024 tokens, long before its answer."""
    rows = load_dataset("json", data_files=source, split="train")
    context = AutoConfig.from_pretrained(model).get_text_config().max_position_embeddings

    def fits(row):
        chats = [row["messages"]] if "messages" in row else [row["prompt"] + row[end] for end in ENDS]
        tokens = tokenizer.apply_chat_template(chats, tools=row["tools"], return_dict=False)
        return max(map(len, tokens)) <= context

    kept = rows.filter(fits)
    print(f"{len(kept)} of {len(rows)} rows fit a context of {context} tokens")
    if not kept:
        raise SystemExit("Take a model with a longer context, or export with a lower --max-depth.")
    return kept


def sft(source, model, tokenizer, settings):
    rows = whole_rows(source, model, tokenizer)
    # Without assistant_only_loss the model would also learn to write the pages, the false ones too.
    args = trl.SFTConfig(assistant_only_loss=True, max_length=None, per_device_train_batch_size=1, **settings)
    return trl.SFTTrainer(model, args, train_dataset=rows, processing_class=tokenizer)


def dpo(source, model, tokenizer, settings):
    rows = whole_rows(source, model, tokenizer)
    args = trl.DPOConfig(max_length=None, per_device_train_batch_size=1, **settings)
    return trl.DPOTrainer(model, args=args, train_dataset=rows, processing_class=tokenizer)


def grpo(source, model, tokenizer, settings):
    # Five calls are as many as SmolLM2's context holds.
    env = synthweb.Env(source, seed=0, budget=5, depths=2, brier=0.5, call_cost=0.01)
    args = trl.GRPOConfig(
        num_generations=2,
        per_device_train_batch_size=2,
        max_completion_length=completion_length(env),
        **settings,
    )
    return trl.GRPOTrainer(model, args=args, processing_class=tokenizer, **grpo_arguments(env, episodes=16))


TRAINERS = {"sft": sft, "dpo": dpo, "grpo": grpo}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trainer", choices=TRAINERS)
    parser.add_argument("source", help="an exported file, or for grpo a tier")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=3)
    given = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(given.model)
    if not supports_tool_calling(tokenizer):
        # SmolLM2's own template drops tool calls without a word. Qwen's has the same turn markers.
        tokenizer.chat_template = qwen2_5_chat_template
    with TemporaryDirectory() as folder:
        on_gpu = torch.cuda.is_available()
        settings = {
            "output_dir": folder,
            "max_steps": given.steps,
            "logging_steps": 1,
            "save_strategy": "no",
            "report_to": "none",
            "use_cpu": not on_gpu,
            "bf16": on_gpu,
        }
        done = TRAINERS[given.trainer](given.source, given.model, tokenizer, settings).train()
    print(f"{given.trainer}: {done.global_step} steps, mean loss {done.training_loss:.3f}")
