#include<stdio.h>
#include<stdlib.h>
char z[10][10];
int n,m,t,dx,dy,key;
void zou(int x,int y,int s)
{
    int l;
    if(key||x<0||y<0||x>=n||y>=m||z[x][y]=='X')
        return;
    if(x==dx&&y==dy)
    {
        if(s==t)
            key=1;
        return;
    }
    l=t-s-abs(dx-x)-abs(dy-y);
    if(l<0||l%2!=0)
        return;
    z[x][y]='X';
    zou(x,y+1,s+1);
    zou(x+1,y,s+1);
    zou(x,y-1,s+1);
    zou(x-1,y,s+1);
    z[x][y]='.';
}
int main()
{
    int i,j,x=0,y=0,w;
    while(scanf("%d%d%d",&n,&m,&t)==3&&n!=0)
    {
        getchar();
        w=0;
        for(i=0;i<n;i++)
        {
            for(j=0;j<m;j++)
            {
                scanf("%c",&z[i][j]);
                if(z[i][j]=='S'){x=i;y=j;}
                if(z[i][j]=='D'){dx=i;dy=j;}
                if(z[i][j]=='X')w++;
            }
        }
        key=0;
        if(n*m-w>t)
            zou(x,y,0);
        if(key==1)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
