"""The script that plays a film in the browser, in Streamlit or from a file."""
