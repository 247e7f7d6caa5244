require('node:fs').writeFileSync(process.argv[2], 'SF:web/price.ts\nDA:2,1\nDA:3,1\nDA:6,0\nend_of_record\n');
