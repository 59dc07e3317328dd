"""Starts the web app. A Hugging Face Space runs this file."""

# Whisper's process imports this file again, and has no use for Gradio.
if __name__ == "__main__":
    from calls import InputError
    from ringtrue.web import launch

    try:
        launch()
    except InputError as error:
        raise SystemExit(str(error)) from None
