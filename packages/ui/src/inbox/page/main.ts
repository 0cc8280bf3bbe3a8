document.body.append('askuser');
