# /// script
# requires-python = ">=3.11"
# dependencies = ["lenskit==2025.8.1"]
# ///
"""LensKit's item-kNN, in an environment of its own, since it needs PyTorch and an older pandas than Ladle's.

It answers each line of standard input, a job in JSON, with a line of standard output.
"""

import json
import sys
import time

import pandas as pd
from lenskit.data import ItemList, RecQuery, from_interactions_df
from lenskit.knn import ItemKNNScorer

for line in sys.stdin:
    job = json.loads(line)
    data = from_interactions_df(pd.DataFrame(job["community"], columns=["user_id", "item_id"]))
    scorer = ItemKNNScorer(feedback="implicit", **job["settings"])
    start = time.process_time()
    scorer.train(data)
    fitted = time.process_time()
    rated, tops = ItemList.from_vocabulary(data.items), []
    for rows in job["askers"]:
        # LensKit panics at a history with a recipe that it was not trained on.
        history = ItemList(item_ids=[row for row in rows if row in data.items])
        scored = scorer(RecQuery(history_items=history), rated.remove(ids=rows))
        tops.append(scored.top_n(job["top"]).ids().tolist())
    print(json.dumps([tops, fitted - start, time.process_time() - fitted]), flush=True)
