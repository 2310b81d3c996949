def answer(episode):
    episode.search(episode.question, k=3)
    return {"answer": "unknown", "confidence": 50}
