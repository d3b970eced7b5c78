"""What the embedding model's archive holds, known without loading the model's heavy libraries."""

MODEL_FILES = ("model_quantized.onnx", "tokenizer.json")
