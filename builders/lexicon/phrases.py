"""Set phrases, from what GPT-2 expects after a word: "sonic boom", "James Bond"."""

import json

from rich.progress import track

from builders.lexicon.embeddings import CACHE

MODEL = "openai-community/gpt2"
KEPT = 40
BATCH = 128

Lifts = dict[str, dict[str, float]]


def followers(words: list[str]) -> Lifts:
    """For each word, how much likelier than usual (as a logarithm) others are to follow it."""
    path = CACHE / "followers.json"
    known = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    if new := sorted(set(words) - known.keys()):
        known |= _predict(new)
        path.write_text(json.dumps(known), encoding="utf-8")
    return {word: known[word] for word in words}


def _predict(words: list[str]) -> Lifts:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer
    from wordfreq import word_frequency

    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokenizer.pad_token = tokenizer.eos_token
    model = AutoModelForCausalLM.from_pretrained(MODEL)
    texts = [tokenizer.decode(token) for token in range(len(tokenizer))]
    whole = [t for t, text in enumerate(texts) if text[0] == " " and text[1:].isalpha()]
    names = [texts[token][1:].lower() for token in whole]
    usual = torch.tensor([word_frequency(name, "en", minimum=1e-6) for name in names]).log()

    prompts = [(word, f" {form}") for word in words for form in (f"the {word}", word.title())]
    prompts.sort(key=lambda prompt: len(tokenizer.tokenize(prompt[1])))
    found: Lifts = {word: {} for word in words}
    for start in track(range(0, len(prompts), BATCH), MODEL):
        batch = prompts[start : start + BATCH]
        inputs = tokenizer(["." + text for _, text in batch], padding=True, return_tensors="pt")
        with torch.inference_mode():
            states = model.transformer(**inputs, use_cache=False).last_hidden_state
            last = states[range(len(batch)), inputs.attention_mask.sum(1) - 1]
            logits = model.lm_head(last)
        chances = logits.log_softmax(1)[:, whole]
        lifts, columns = torch.where(chances > -7.5, chances - usual, 0).topk(KEPT)
        for (word, _), row, places in zip(batch, lifts.tolist(), columns.tolist(), strict=True):
            for lift, place in zip(row, places, strict=True):
                if lift > found[word].get(names[place], 2):
                    found[word][names[place]] = round(lift, 1)
    return found
